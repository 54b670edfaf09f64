// Asks the kernel to refresh every two seconds, while someone can see the result, and waits for each answer.

const PATIENCE = 8; // beats

async function renderPulse({ model, el }) {
  const feed = await feedOf(model);
  let waited = 0;
  const answered = () => {
    waited = 0;
    el.textContent = "";
  };
  el.classList.add("sb-bad");
  feed.on("msg:custom", answered);
  const timer = setInterval(() => {
    if (!feed.comm_live) return answered(); // the box says that it has lost its kernel
    if (document.hidden || !el.offsetParent) return;
    if (waited === PATIENCE) el.textContent = "Out of date: the kernel is busy.";
    if (waited++ % PATIENCE === 0) model.send({});
  }, 2000);
  return () => {
    clearInterval(timer);
    feed.off("msg:custom", answered);
  };
}
