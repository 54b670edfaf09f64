// A race between its turns. Both views draw from this, so they cannot disagree.

const TEAM_COLOURS = [[242, 133, 40], [56, 150, 255]];
const GOLD = [255, 200, 60];
const BETTER = [52, 190, 130];
const POD_RADIUS = 400;
const CHECKPOINT_RADIUS = 600;
const FADE_TURNS = 4; // how long a collision or a pass stays in sight
const TRAIL_TURNS = 14;

const mix = (a, b, share) => a + (b - a) * share;
const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
const paint = ([r, g, b], alpha = 1) => `rgba(${r | 0},${g | 0},${b | 0},${alpha})`;
const angleBetween = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

// Around a reviewed mistake, each of that team's pods has two lines: where it went, and where the better move leads.
function forksAt(race, time) {
  const near = race.others.filter(({ turn, paths }) => time >= turn - 6 && time < turn + paths[0].length);
  return near.flatMap(({ turn, seat, paths }) => paths.map((better, k) => {
    const { x, y } = race.pods[2 * seat + k];
    const played = x.slice(turn - 1, turn - 1 + better.length).map((east, step) => [east, y[turn - 1 + step]]);
    return { played, better, colour: TEAM_COLOURS[seat] };
  }));
}

// The pods at `time`, in turns, and what has lately happened to them, each with an age from 0 to 1.
function momentOf(race, time) {
  const before = clamp(Math.floor(time), 0, race.turns);
  const after = Math.min(before + 1, race.turns);
  const share = time - before;
  const moment = { time, pods: [], hits: [], passes: [], forks: forksAt(race, time) };
  for (const pod of race.pods) {
    const between = (name) => mix(pod[name][before], pod[name][after], share);
    const swing = angleBetween(pod.heading[before], pod.heading[after]);
    const [x, y] = [between("x"), between("y")];
    const trail = [];
    for (let turn = Math.max(before - TRAIL_TURNS, 0); turn <= before; turn++) trail.push([pod.x[turn], pod.y[turn]]);
    trail.push([x, y]);
    moment.pods.push({
      x, y, trail, swing,
      colour: TEAM_COLOURS[pod.team],
      heading: pod.heading[before] + swing * share,
      thrust: before < race.turns ? pod.thrust[after] : 0,
      shield: pod.shield[after] || pod.shield[before],
      runner: pod.role[before],
      passed: pod.passed[before],
    });
    for (let turn = Math.max(before - FADE_TURNS + 1, 1); turn <= before; turn++) {
      const age = (time - turn) / FADE_TURNS;
      if (pod.impulse[turn] > 0) moment.hits.push({ x: pod.x[turn], y: pod.y[turn], age, impulse: pod.impulse[turn] });
      if (pod.passed[turn] > pod.passed[turn - 1]) {
        const [x, y] = race.track[pod.passed[turn] % race.track.length];
        moment.passes.push({ x, y, age, colour: TEAM_COLOURS[pod.team] });
      }
    }
  }
  return moment;
}

// What a view of the whole race must hold, along x and along y: the track, and any pod that stays near it.
function boundsOf(race) {
  race.bounds ??= ["x", "y"].map((name, axis) => {
    const [track, driven] = [race.track.map((point) => point[axis]), race.pods.flatMap((pod) => pod[name])];
    const [first, last] = [Math.min(...track), Math.max(...track)];
    const low = clamp(Math.min(...driven), first - 2200, first - 600) - 500;
    const high = clamp(Math.max(...driven), last + 600, last + 2200) + 500;
    return { middle: (low + high) / 2, extent: high - low };
  });
  return race.bounds;
}

// An arrowhead at the edge of a view, pointing from its middle to something `offset` away. None if that is in sight.
function strayMarker(offset, middle, halves, size, behind = false) {
  const beyond = Math.max(...offset.map((x, axis) => Math.abs(x) / halves[axis]));
  if (beyond <= 1 && !behind) return null;
  const share = Math.max(...offset.map((x, axis) => Math.abs(x) / (halves[axis] - size / 3)));
  const [x, y] = offset.map((value, axis) => middle[axis] + value / share);
  const tip = { x, y, heading: Math.atan2(offset[1], offset[0]) };
  return [[0, 0], [-size, 0.45 * size], [-0.7 * size, 0], [-size, -0.45 * size]].map((point) => fromPod(tip, ...point));
}

function circle(x, y, radius, sides = 28) {
  return Array.from({ length: sides + 1 }, (_, k) => {
    const angle = (2 * Math.PI * k) / sides;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

// A point given as (forward, sideways) of a pod, on the map.
function fromPod(pod, forward, sideways) {
  const [cos, sin] = [Math.cos(pod.heading), Math.sin(pod.heading)];
  return [pod.x + forward * cos - sideways * sin, pod.y + forward * sin + sideways * cos];
}

const flameLength = (thrust) => 55 * Math.sqrt(thrust);
