// What every script of ours begins with.

function element(tag, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// The plain widget that `model` names under `key`.
function feedOf(model, key = "feed") {
  return model.widget_manager.get_model(model.get(key).replace("IPY_MODEL_", ""));
}
