// What every script of ours begins with.

function element(tag, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// Sends a message to the kernel, unless that has gone, as the state of any `feed` shows.
function tell(model, feed, message = {}) {
  if (feed.comm_live) model.send(message);
}

// The plain widget that `model` names under `key`.
function feedOf(model, key = "feed") {
  return model.widget_manager.get_model(model.get(key).replace("IPY_MODEL_", ""));
}
