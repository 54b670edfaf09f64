// The race in three dimensions, on a plain canvas: a pinhole camera, and flat faces painted from far to near.
// The map's x and y stay as they are, and z is up.

const NEAR = 150;
const HOVER = 170;
const STEEL = [200, 206, 218];
const GLASS = [36, 44, 66];

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => a.map((x) => x / (Math.hypot(...a) || 1));
const SUN = unit([0.3, -0.45, 0.85]);

// A hull along the pod's forward axis, from ribs of [forward, half width, half height]. No colour means the team's.
function hull(ribs, { sideways = 0, up = 0, sides = 6, colour = null }) {
  const corner = ([forward, width, height], k) => {
    const angle = (2 * Math.PI * k) / sides;
    return [forward, sideways + width * Math.cos(angle), up + height * Math.sin(angle)];
  };
  return ribs.slice(1).flatMap((rib, r) =>
    Array.from({ length: sides }, (_, k) => ({
      colour, solid: true, corners: [corner(ribs[r], k), corner(ribs[r], k + 1), corner(rib, k + 1), corner(rib, k)],
    })),
  );
}

const SKINS = {
  podracer: {
    nozzles: [[-40, -230], [-40, 230]],
    faces: [
      ...[-230, 230].flatMap((sideways) => [
        ...hull([[-40, 0, 0], [-40, 70, 70], [60, 110, 110], [300, 110, 110]], { sideways }),
        ...hull([[300, 110, 110], [400, 75, 75], [450, 0, 0]], { sideways, colour: STEEL }),
        { colour: STEEL, corners: [[0, sideways, 10], [0, sideways * 0.9, 10], [-240, sideways * 0.15, 30], [-250, sideways * 0.25, 30]] },
      ]),
      { colour: [235, 130, 255], corners: [[250, -130, 20], [275, -130, 20], [275, 130, 20], [250, 130, 20]] },
      ...hull([[-440, 0, 0], [-410, 95, 70], [-290, 95, 70], [-170, 0, 0]], { up: 30 }),
      ...hull([[-380, 0, 0], [-330, 50, 45], [-240, 0, 0]], { up: 95, sides: 4, colour: GLASS }),
    ],
  },
  dart: {
    nozzles: [[-320, 0]],
    faces: [
      ...hull([[-330, 0, 0], [-320, 110, 70], [-120, 170, 105], [460, 0, 0]], {}),
      ...hull([[-140, 0, 0], [-40, 70, 60], [190, 0, 0]], { up: 85, sides: 4, colour: GLASS }),
      ...[-1, 1].flatMap((side) => [
        { colour: STEEL, corners: [[120, 100 * side, 0], [-370, 410 * side, -20], [-260, 120 * side, 0]] },
        { colour: null, corners: [[-190, 310 * side, -10], [-420, 410 * side, 170], [-370, 410 * side, -20]] },
      ]),
    ],
  },
};

class Lens {
  constructor(context, width, height, eye, target) {
    Object.assign(this, { context, width, height, eye, focus: Math.min(width * 0.8, height * 1.45) });
    this.forward = unit(minus(target, eye));
    this.right = unit(cross([0, 0, 1], this.forward)); // this way round, because the map's y points down
    this.up = cross(this.forward, this.right);
  }

  see(point) {
    const ray = minus([point[0], point[1], point[2] ?? 0], this.eye);
    return [dot(ray, this.right), dot(ray, this.up), dot(ray, this.forward)];
  }

  onScreen([x, y, depth]) {
    return [this.width / 2 + (this.focus * x) / depth, this.height / 2 - (this.focus * y) / depth];
  }

  // Adds a line through `points` to the path, less whatever is behind the camera.
  trace(points, closed = false) {
    const seen = (closed ? [...points, points[0]] : points).map((point) => this.see(point));
    let drawing = false;
    const reach = (point) => {
      this.context[drawing ? "lineTo" : "moveTo"](...this.onScreen(point));
      drawing = true;
    };
    seen.forEach((point, k) => {
      const last = seen[k - 1];
      if (last && last[2] < NEAR !== point[2] < NEAR) {
        reach(last.map((x, axis) => mix(x, point[axis], (NEAR - last[2]) / (point[2] - last[2]))));
        drawing = closed || point[2] >= NEAR;
      }
      if (point[2] >= NEAR) reach(point);
    });
  }

  fill(points, colour) {
    this.context.beginPath();
    this.trace(points, true);
    this.context.fillStyle = colour;
    this.context.fill();
  }

  stroke(points, colour, width = 1) {
    this.context.beginPath();
    this.trace(points);
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  // Calls `draw` with a point's place on the screen and the pixels in one unit there, if it is in front.
  at(point, draw) {
    const seen = this.see(point);
    if (seen[2] > 2 * NEAR) draw(...this.onScreen(seen), this.focus / seen[2]);
  }
}

// Until it is zoomed, the camera stands far enough back to see every checkpoint whole, with its number.
function orbitCamera(race, { yaw, pitch, zoom }, width, height) {
  const [x, y] = boundsOf(race);
  const target = [x.middle, y.middle, -700];
  const back = [Math.sin(yaw) * Math.cos(pitch), Math.cos(yaw) * Math.cos(pitch), Math.sin(pitch)];
  const at = (distance) => target.map((value, axis) => value + distance * back[axis]);
  const lens = new Lens(null, width, height, target, at(-1));
  const marks = race.track.flatMap((centre) => [...circle(...centre, CHECKPOINT_RADIUS + 150, 12), [...centre, 1300]]);
  const needed = marks.map((point) => {
    const [right, up, depth] = lens.see(point);
    return 2 * lens.focus * Math.max(Math.abs(right) / width, Math.abs(up) / height) - depth;
  });
  return [at(zoom * Math.max(0.95 * x.extent, 1.45 * y.extent, ...needed)), target];
}

// The camera looks along the pod's mean heading of the last few turns. It depends on the time alone, so it can be scrubbed.
function chaseCamera(race, moment, followed, { zoom }) {
  const [pod, headings] = [moment.pods[followed], race.pods[followed].heading];
  let [x, y] = [0, 0];
  for (let turn = Math.ceil(moment.time - 9); turn <= moment.time + 3; turn++) {
    const weight = 1 - Math.abs(turn - moment.time + 3) / 6;
    const heading = headings[clamp(turn, 0, race.turns)];
    [x, y] = [x + weight * Math.cos(heading), y + weight * Math.sin(heading)];
  }
  [x, y] = unit([x, y]);
  return [[pod.x - 3300 * zoom * x, pod.y - 3300 * zoom * y, 1500 * zoom], [pod.x + 1500 * x, pod.y + 1500 * y, 0]];
}

function paintCheckpoint(lens, [x, y], number, colour) {
  const ring = circle(x, y, CHECKPOINT_RADIUS, 24);
  lens.fill(ring, paint(colour, 0.2));
  lens.stroke(ring, paint(colour), 2);
  lens.stroke(ring.map((point) => [...point, 220]), paint(colour, 0.35));
  lens.at([x, y, 750], (left, top, scale) => {
    const font = `600 ${Math.round(clamp(420 * scale, 12, 30))}px system-ui, sans-serif`;
    Object.assign(lens.context, { fillStyle: paint(colour), textAlign: "center", font }).fillText(String(number), left, top);
  });
}

function paintTrack(lens, race) {
  Object.assign(lens.context, { fillStyle: "#0d1322" }).fillRect(0, 0, lens.width, lens.height);
  lens.fill([[0, 0], [16000, 0], [16000, 9000], [0, 9000]], "#16213a");
  for (let x = -8000; x <= 24000; x += 2000) lens.stroke([[x, -7000], [x, 16000]], "#1f2c49");
  for (let y = -7000; y <= 16000; y += 2000) lens.stroke([[-8000, y], [24000, y]], "#1f2c49");
  race.track.forEach((point, k) => lens.stroke([point, race.track[(k + 1) % race.track.length]], "#3a4c75"));
  race.track.forEach((point, k) => paintCheckpoint(lens, point, k, [140, 165, 215]));
}

function paintGround(lens, race, moment, followed) {
  const next = (moment.pods[followed].passed + 1) % race.track.length;
  paintCheckpoint(lens, race.track[next], next, [90, 230, 170]);
  for (const { x, y, age, colour } of moment.passes) {
    lens.stroke(circle(x, y, CHECKPOINT_RADIUS * (1 + age)), paint(colour, 1 - age), 3);
    lens.stroke(circle(x, y, CHECKPOINT_RADIUS).map((point) => [...point, 1200 * age]), paint(colour, 1 - age), 2);
  }
  for (const { played, better, colour } of moment.forks) {
    lens.stroke(played, paint(colour), 3);
    better.slice(1).forEach((point, k) => k % 2 || lens.stroke([better[k], point], paint(BETTER), 3));
  }
  for (const pod of moment.pods) {
    pod.trail.slice(1).forEach((point, k) => lens.stroke([pod.trail[k], point], paint(pod.colour, (0.8 * (k + 1)) / pod.trail.length), 2.5));
    const footprint = circle(pod.x, pod.y, POD_RADIUS, 20);
    lens.fill(footprint, "rgba(0,0,0,0.35)");
    if (pod.runner) lens.stroke(footprint, paint(pod.colour, 0.8), 1.5);
  }
}

function paintPod(lens, pod, skin) {
  const bank = -1.1 * pod.swing;
  const place = ([forward, sideways, up]) => [...fromPod(pod, forward, sideways), HOVER + up + bank * sideways];
  const flames = pod.thrust ? skin.nozzles.flatMap(([forward, sideways]) =>
    hull([[forward - flameLength(pod.thrust), 0, 0], [forward - 60, 60, 60], [forward, 45, 45]], { sideways, sides: 4, colour: GOLD })) : [];
  const faces = [];
  for (const { corners, colour, solid } of [...skin.faces, ...flames]) {
    const placed = corners.map(place);
    const normal = unit(cross(minus(placed[2], placed[0]), minus(placed.at(-1), placed[1]))); // of the diagonals
    if (solid && dot(normal, minus(placed[0], lens.eye)) > 0) continue; // the far side of a hull
    const light = 0.5 + 0.55 * Math.abs(dot(normal, SUN));
    const shade = colour === GOLD ? paint(GOLD, 0.75) : paint((colour ?? pod.colour).map((x) => x * light));
    faces.push({ placed, shade, depth: dot(placed[0], lens.forward) + dot(placed[2], lens.forward) });
  }
  for (const { placed, shade } of faces.sort((a, b) => b.depth - a.depth)) lens.fill(placed, shade);
  if (!pod.shield) return;
  lens.at([pod.x, pod.y, HOVER], (x, y, scale) => {
    const context = Object.assign(lens.context, { fillStyle: "rgba(170,140,255,0.22)", strokeStyle: "rgb(190,165,255)", lineWidth: 1.5 });
    context.beginPath();
    context.arc(x, y, 540 * scale, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  });
}

function paintSparks(lens, { x, y, age, impulse }) {
  const reach = 450 + Math.min(impulse, 900) * age;
  circle(0, 0, 1, 11).slice(1).forEach(([dx, dy], k) => {
    const spark = (distance) => [x + distance * dx, y + distance * dy, HOVER + distance * 0.25 * (k % 3)];
    lens.stroke([spark(reach), spark(reach + 220)], paint([255, 120, 100], 1 - age), 2);
  });
}

function paintStray(lens, pod) {
  const [right, up, depth] = lens.see([pod.x, pod.y, HOVER]);
  const [middle, scale] = [[lens.width / 2, lens.height / 2], lens.focus / Math.max(depth, NEAR)];
  const behind = depth < NEAR;
  const marker = strayMarker([right * scale, (behind ? -depth + NEAR : -up) * scale], middle, middle, 18, behind);
  if (!marker) return;
  lens.context.beginPath();
  for (const corner of marker) lens.context.lineTo(...corner);
  Object.assign(lens.context, { fillStyle: paint(pod.colour) }).fill();
}

// While the camera stands still, the track is painted once and copied. Without a GPU that is much of a frame's cost.
function paintBackdrop(canvas, lens, race) {
  const pose = `${lens.eye} ${lens.forward} ${canvas.width} ${canvas.height}`;
  const last = canvas.backdrop;
  if (last?.pose !== pose || last.race !== race) {
    canvas.backdrop = { pose, race };
    paintTrack(lens, race);
  } else if (last.picture) lens.context.drawImage(last.picture, 0, 0, lens.width, lens.height);
  else {
    paintTrack(lens, race);
    last.picture = new OffscreenCanvas(canvas.width, canvas.height);
    last.picture.getContext("2d", { alpha: false }).drawImage(canvas, 0, 0);
  }
}

function paintStadium(canvas, race, moment, { view, skin, followed, camera }) {
  const [width, height, density] = [canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2)];
  const pixels = [width, height].map((size) => Math.round(size * density));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const context = canvas.getContext("2d", { alpha: false });
  context.setTransform(density, 0, 0, density, 0, 0);
  const pose = view === "chase" ? chaseCamera(race, moment, followed, camera) : orbitCamera(race, camera, width, height);
  const lens = new Lens(context, width, height, ...pose);
  paintBackdrop(canvas, lens, race);
  paintGround(lens, race, moment, followed);
  const depth = (pod) => lens.see([pod.x, pod.y, 0])[2];
  for (const pod of [...moment.pods].sort((a, b) => depth(b) - depth(a))) paintPod(lens, pod, SKINS[skin]);
  for (const hit of moment.hits) paintSparks(lens, hit);
  for (const pod of moment.pods) paintStray(lens, pod);
}
