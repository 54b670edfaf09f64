// Plotly in the colours of the page. Each widget has its own copy of this script, but they share one of the library.

// The library is only compiled once something needs it, which the 3D view does not.
function plotly(library) {
  const parts = () => ["const module = { exports: {} };\n", library.get("text"), "\n;export default module.exports;"];
  library.compiled ??= import(URL.createObjectURL(new Blob(parts(), { type: "text/javascript" }))).then((module) => module.default);
  return library.compiled;
}

const PLOT_CONFIG = { displayModeBar: false, showTips: false };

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

async function renderChart({ model, el }) {
  const [feed, library] = await Promise.all([feedOf(model), feedOf(model, "library")]);
  const host = element("div", el, { className: "sb-chart" });
  const plot = element("div", host);
  let listening = false;
  async function draw() {
    const Plotly = await plotly(library);
    if (!(await hasRoom(host))) return;
    const { data, layout } = JSON.parse(feed.get("text"));
    host.style.height = `${layout.height}px`;
    const font = { ...layout.font, color: inkOf(host) };
    await Plotly.react(plot, data, { ...layout, font, width: host.clientWidth }, PLOT_CONFIG);
    if (listening) return;
    listening = true;
    plot.on("plotly_click", ({ points }) => {
      if (points[0].customdata !== undefined) tell(model, feed, { clicked: points[0].customdata });
    });
  }
  feed.on("change:text", draw);
  const stop = onRestyle(host, draw);
  return () => {
    stop();
    feed.off("change:text", draw);
    library.compiled?.then((Plotly) => Plotly.purge(plot));
  };
}
