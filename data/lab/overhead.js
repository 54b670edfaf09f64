// The race from above, and its timeline, in plotly.

const CLEAR = "rgba(0,0,0,0)";
const GRID = "rgba(128,136,150,0.2)";

// Several outlines as one trace's coordinates. Plotly's cost goes by traces, so there is one for each kind of thing.
function outlines(shapes) {
  const points = shapes.flatMap((shape) => [...shape, [null, null]]);
  if (!points.length) points.push([null, null]);
  return { x: points.map((point) => point[0]), y: points.map((point) => point[1]) };
}

// The middle of the view, half its width and height, and the units in a pixel, which are the same both ways.
function framing(host, race) {
  const [bounds, size] = [boundsOf(race), [host.clientWidth, host.clientHeight]];
  const scale = Math.max(...bounds.map(({ extent }, axis) => extent / size[axis]));
  return { middle: bounds.map(({ middle }) => middle), halves: size.map((pixels) => (scale * pixels) / 2), scale };
}

function movingLayers(moment, { middle, halves, scale }) {
  const stray = ({ x, y }) => strayMarker([x - middle[0], y - middle[1]], middle, halves, 18 * scale);
  const line = (colour, width) => ({ mode: "lines", line: { color: colour, width } });
  const solid = (colour) => ({ ...line(colour, 0), fill: "toself", fillcolor: colour });
  const ofPod = (pod, shape) => shape.map(([forward, sideways]) => fromPod(pod, forward, sideways));
  const arrow = (pod) => ofPod(pod, pod.runner ? [[340, 0], [-200, 220], [-80, 0], [-200, -220]] : [[300, 0], [90, 190], [-190, 190], [-190, -190], [90, -190]]);
  const flame = (pod) => ofPod(pod, [[-360, 170], [-380 - flameLength(pod.thrust), 0], [-360, -170]]);
  const burst = ({ x, y, age }) => circle(0, 0, 1, 16).map(([dx, dy], k) => {
    const reach = (k % 2 ? 0.7 : 1) * (560 + 300 * age);
    return [x + reach * dx, y + reach * dy];
  });
  const teams = TEAM_COLOURS.map((colour) => [colour, moment.pods.filter((pod) => pod.colour === colour)]);
  return [
    [line("rgb(52,190,130)", 3), moment.passes.map(({ x, y, age }) => circle(x, y, CHECKPOINT_RADIUS * (1 + age)))],
    ...teams.map(([colour, pods]) => [line(paint(colour, 0.45), 2), pods.map((pod) => pod.trail)]),
    ...TEAM_COLOURS.map((colour) => [line(paint(colour), 3), moment.forks.filter((fork) => fork.colour === colour).map((fork) => fork.played)]),
    [{ mode: "lines", line: { color: paint(BETTER), width: 3, dash: "dot" } }, moment.forks.map((fork) => fork.better)],
    [solid(paint(GOLD, 0.85)), moment.pods.filter((pod) => pod.thrust).map(flame)],
    ...teams.map(([colour, pods]) => [solid(paint(colour)), pods.map((pod) => stray(pod) ?? circle(pod.x, pod.y, POD_RADIUS))]),
    [solid("white"), moment.pods.map(arrow)],
    [line("rgb(150,110,255)", 3), moment.pods.filter((pod) => pod.shield).map((pod) => circle(pod.x, pod.y, 520))],
    [line("rgb(240,70,80)", 1.5), moment.hits.map(burst)],
  ];
}

function plainLayout(host) {
  return {
    width: host.clientWidth, height: host.clientHeight, paper_bgcolor: CLEAR, plot_bgcolor: CLEAR,
    font: { color: inkOf(host), size: 11, family: getComputedStyle(host).fontFamily },
  };
}

function plotOverhead(Plotly, host, race, moment) {
  const [x, y] = [0, 1].map((axis) => race.track.map((point) => point[axis]));
  const still = [
    { ...outlines([[...race.track, race.track[0]]]), mode: "lines", line: { color: GRID, width: 2, dash: "dot" } },
    {
      ...outlines(race.track.map(([x, y]) => circle(x, y, CHECKPOINT_RADIUS, 48))),
      mode: "lines", fill: "toself", fillcolor: GRID, line: { color: "rgba(128,136,150,0.7)", width: 1.5 },
    },
    { x, y, mode: "text", text: x.map((_, k) => String(k)), textfont: { size: 14 } },
  ];
  const frame = framing(host, race);
  const moving = movingLayers(moment, frame).map(([style, shapes]) => ({ ...style, ...outlines(shapes) }));
  const span = (axis) => [-1, 1].map((side) => frame.middle[axis] + side * frame.halves[axis]);
  const layout = {
    ...plainLayout(host), margin: { l: 0, r: 0, t: 0, b: 0 }, showlegend: false,
    xaxis: { visible: false, range: span(0) },
    yaxis: { visible: false, range: span(1).reverse() },
  };
  return Plotly.react(host, [...still, ...moving], layout, { staticPlot: true });
}

// Without `redraw`, plotly moves these traces and leaves the axes and the rest alone.
function moveOverhead(Plotly, host, race, moment) {
  const data = movingLayers(moment, framing(host, race)).map(([, shapes]) => outlines(shapes));
  const options = { mode: "immediate", transition: { duration: 0 }, frame: { duration: 0, redraw: false } };
  Plotly.animate(host, { data, traces: data.map((_, k) => host.data.length - data.length + k) }, options).catch(() => {}); // overtaken by the next frame
}

const TIMELINE_MARGIN = { l: 56, r: 180, t: 6, b: 24 };

function plotTimeline(Plotly, host, race, followed) {
  const valued = race.pods.filter((pod) => pod.value);
  const values = valued.map((pod) => ({
    y: pod.value, name: pod.label, mode: "lines", showlegend: false, opacity: pod === race.pods[followed] ? 1 : 0.35,
    line: { color: paint(TEAM_COLOURS[pod.team]), width: 2, dash: pod.role[0] ? "solid" : "dot" },
  }));
  const terms = race.pods[followed].rewards.map(({ name, colour, points }) => ({
    y: points, name, yaxis: "y2", mode: "lines", line: { color: colour, width: 1.5, shape: "vh" },
  }));
  const axis = (text, domain) => ({ title: { text, font: { size: 11 } }, domain, gridcolor: GRID, zerolinecolor: GRID, fixedrange: true, nticks: 4, hoverformat: ",.1f" });
  const layout = {
    ...plainLayout(host), margin: TIMELINE_MARGIN, hovermode: "x", showlegend: true,
    legend: { x: 1.01, y: 0, yanchor: "bottom", font: { size: 10 } },
    xaxis: { range: [0, Math.max(race.turns, 1)], anchor: "y2", showgrid: false, zeroline: false, fixedrange: true },
    yaxis: { ...axis("value", [0.56, 1]), visible: valued.length > 0 },
    yaxis2: axis("reward", [0, valued.length ? 0.48 : 1]),
  };
  return Plotly.react(host, [...values, ...terms], layout, PLOT_CONFIG);
}
