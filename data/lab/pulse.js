// Asks the kernel to refresh once a second, but only while someone can see the result, and never twice at once.

function renderPulse({ model, el }) {
  let asked = 0;
  const answered = () => (asked = 0);
  model.on("msg:custom", answered);
  const timer = setInterval(() => {
    if (document.hidden || !el.checkVisibility() || Date.now() - asked < 15000) return;
    asked = Date.now();
    model.send({});
  }, 1000);
  return () => {
    clearInterval(timer);
    model.off("msg:custom", answered);
  };
}
