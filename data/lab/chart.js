// Plotly in the colours of the page. Each widget has its own copy of this script, but they share one of the library.

const shared = (globalThis.sebulba ??= {});
shared.source ??= new Promise((resolve) => (shared.deliver = resolve));

function furnish({ model }) {
  shared.deliver(model.get("library"));
}

// The library is only compiled once something needs it, which the 3D view does not.
function plotly() {
  shared.plotly ??= shared.source.then(async (source) => {
    const parts = ["const module = { exports: {} };\n", source, "\n;export default module.exports;"];
    return (await import(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })))).default;
  });
  return shared.plotly;
}

const PLOT_CONFIG = { displayModeBar: false, showTips: false };

function element(tag, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function inkOf(host) {
  return getComputedStyle(host).color;
}

// Whether `host` is on show. JupyterLab hides everything for one frame when the theme changes, so give it two.
async function hasRoom(host) {
  for (let frame = 0; frame < 2 && !host.clientWidth; frame++) await new Promise(requestAnimationFrame);
  return host.clientWidth > 0;
}

// Calls back when `host` changes size or the theme changes. Gives the function that stops it.
function onRestyle(host, callback) {
  let seen = "";
  const check = () => {
    const now = `${host.clientWidth} ${host.clientHeight} ${inkOf(host)}`;
    if (host.clientWidth && now !== seen) callback();
    seen = now;
  };
  const sizes = new ResizeObserver(check);
  sizes.observe(host);
  const timer = setInterval(check, 1000); // a theme is a stylesheet, and nothing announces that it has loaded
  return () => {
    sizes.disconnect();
    clearInterval(timer);
  };
}

function renderChart({ model, el }) {
  const host = element("div", el, { className: "sb-chart" });
  const plot = element("div", host);
  let listening = false;
  async function draw() {
    const Plotly = await plotly();
    if (!(await hasRoom(host))) return;
    const { data, layout } = JSON.parse(model.get("figure"));
    host.style.height = `${layout.height}px`;
    const font = { ...layout.font, color: inkOf(host) };
    await Plotly.react(plot, data, { ...layout, font, width: host.clientWidth }, PLOT_CONFIG);
    if (listening) return;
    listening = true;
    plot.on("plotly_click", ({ points }) => {
      if (points[0].customdata !== undefined) model.send({ clicked: points[0].customdata });
    });
  }
  model.on("change:figure", draw);
  const stop = onRestyle(host, draw);
  return () => {
    stop();
    model.off("change:figure", draw);
    shared.plotly?.then((Plotly) => Plotly.purge(plot));
  };
}
