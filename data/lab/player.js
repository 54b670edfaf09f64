// The player: a clock, its controls, and whichever view is chosen. It needs no kernel, so a saved page uses it too.

const TURNS_A_SECOND = 10;
const COMPACT_FRAME_MS = navigator.hardwareConcurrency > 4 ? 25 : 42; // 30 frames a second, or 20 on few cores
const ICONS = { play: "M4 2l10 6-10 6z", pause: "M3 2h4v12H3zM9 2h4v12H9z", full: "M2 2h5v2H4v3H2zM9 2h5v5h-2V4H9zM2 9h2v3h3v2H2zM12 9h2v5H9v-2h3z" };

function setIcon(button, name, label) {
  button.innerHTML = `<svg viewBox="0 0 16 16" width="14" height="14"><path fill="currentColor" d="${ICONS[name]}"/></svg>`;
  button.title = button.ariaLabel = label;
}

function fillMenu(menu, options, chosen) {
  menu.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

class Player {
  // A compact player has no timeline, and draws fewer frames, to leave the processor to a trainer.
  constructor(parent, { view, library, compact = false, onEnd = () => {}, onView = () => {} }) {
    Object.assign(this, { view, library, compact, onEnd, onView, race: null, time: 0, speed: 1, followed: 0, skin: "podracer" });
    this.camera = { yaw: 0.25, pitch: 0.68, zoom: 1 };
    this.root = element("div", parent, { className: `sb-player${compact ? " sb-compact" : ""}`, tabIndex: 0 });
    this.caption = element("div", this.root, { className: "sb-caption" });
    this.stage = element("div", this.root, { className: "sb-stage" });
    this.overhead = element("div", this.stage, { className: "sb-overhead" });
    this.canvas = element("canvas", this.stage, { title: "Drag to orbit. Shift and scroll to zoom." });
    this.gauge = element("div", this.stage, { className: "sb-gauge" });
    this.banner = element("div", this.stage, { className: "sb-banner" });
    this.buildControls(element("div", this.root, { className: "sb-controls" }));
    this.strip = element("div", this.root, { className: "sb-strip", hidden: compact });
    this.timeline = element("div", this.strip, { className: "sb-timeline" });
    this.cursor = element("div", this.strip, { className: "sb-cursor" });
    this.listen();
  }

  buildControls(bar) {
    const menu = (name, options, parse = String) => {
      const select = element("select", bar, { title: name, ariaLabel: name });
      fillMenu(select, options, this[name]);
      select.onchange = () => {
        this[name] = parse(select.value);
        this.rebuild();
      };
      return select;
    };
    this.button = element("button", bar, { onclick: () => this.play(!this.playing) });
    this.scrubber = element("input", bar, { type: "range", min: 0, step: "any", ariaLabel: "turn" });
    this.scrubber.oninput = () => this.seek(Number(this.scrubber.value));
    menu("speed", [0.1, 0.25, 0.5, 1, 1.5, 2].map((speed) => [speed, `${speed}×`]), Number);
    menu("view", [["2d", "2D"], ["orbit", "Orbit"], ["chase", "Chase"]]).addEventListener("change", () => this.onView(this.view));
    this.podMenu = menu("followed", [], Number);
    this.skinMenu = menu("skin", [["podracer", "Podracer"], ["dart", "Dart"]]);
    const onclick = () => (document.fullscreenElement ? document.exitFullscreen() : this.root.requestFullscreen());
    setIcon(element("button", bar, { onclick }), "full", "Full screen");
  }

  listen() {
    const { canvas, camera, strip } = this;
    this.root.onkeydown = (event) => this.press(event);
    canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
    canvas.onpointermove = ({ buttons, movementX, movementY }) => {
      if (!buttons) return;
      camera.yaw += movementX / 200;
      camera.pitch = clamp(camera.pitch + movementY / 200, 0.15, 1.5);
      this.wake();
    };
    canvas.addEventListener("wheel", (event) => {
      if (!event.shiftKey && !document.fullscreenElement) return; // the notebook must still scroll
      event.preventDefault();
      camera.zoom = clamp(camera.zoom * Math.exp((event.deltaY || event.deltaX) / 600), 0.3, 3);
      this.wake();
    }, { passive: false });
    strip.addEventListener("pointerdown", ({ clientX }) => {
      const share = (clientX - strip.getBoundingClientRect().left - TIMELINE_MARGIN.l) / this.timelineWidth;
      if (this.race && share >= 0 && share <= 1) this.seek(share * this.race.turns);
    }, true);
    this.sight = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1).isIntersecting;
      this.wake();
    });
    this.sight.observe(this.root);
    this.stopWatching = onRestyle(this.stage, () => this.rebuild());
  }

  // The arrows step a turn, or ten with Shift. A menu keeps its own keys, and the browser those with Alt or Ctrl.
  press(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || !this.race || event.target.tagName === "SELECT" || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.seek(clamp(Math.floor(this.time) + way * (event.shiftKey ? 10 : 1), 0, this.race.turns));
  }

  load(race) {
    Object.assign(this, { race, time: race?.startsAt ?? 0 });
    this.play(!race?.paused && !matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.root.classList.toggle("sb-empty", !race);
    this.caption.replaceChildren();
    this.banner.textContent = race ? race.result : "No race yet";
    this.banner.hidden = Boolean(race);
    if (!race) return;
    race.names.forEach((name, team) => {
      element("span", this.caption, { textContent: name, title: name }).style.setProperty("--team", paint(TEAM_COLOURS[team]));
    });
    this.followed = Math.min(this.followed, race.pods.length - 1);
    fillMenu(this.podMenu, race.pods.map((pod, k) => [k, pod.label]), this.followed);
    this.scrubber.max = race.turns;
    this.rebuild();
  }

  async rebuild() {
    this.root.dataset.view = this.view;
    this.skinMenu.disabled = this.view === "2d";
    this.plotted = false;
    this.wake();
    if (this.compact && this.view !== "2d") return;
    this.Plotly = await plotly(this.library);
    if (!(await hasRoom(this.stage)) || !this.race) return;
    this.timelineWidth = this.strip.clientWidth - TIMELINE_MARGIN.l - TIMELINE_MARGIN.r;
    if (!this.compact) plotTimeline(this.Plotly, this.timeline, this.race, this.followed);
    if (this.view === "2d") {
      await plotOverhead(this.Plotly, this.overhead, this.race, momentOf(this.race, this.time));
      this.plotted = true;
    }
    this.wake();
  }

  play(playing) {
    this.playing = playing;
    clearTimeout(this.ending);
    if (playing && this.race && this.time >= this.race.turns) this.time = 0;
    setIcon(this.button, ...(playing ? ["pause", "Pause"] : ["play", "Play"]));
    this.wake();
  }

  seek(time) {
    this.time = time;
    this.play(false);
  }

  wake() {
    this.request ??= requestAnimationFrame((now) => this.frame(now));
  }

  frame(now) {
    const { race } = this;
    const elapsed = this.drawnAt ? now - this.drawnAt : 0;
    this.request = null;
    this.drawnAt = null;
    if (!race || !this.visible) return;
    if (!this.stage.clientWidth) return this.wake(); // hidden for a moment
    if (this.playing) this.time = Math.min(this.time + (Math.min(elapsed, 250) / 1000) * TURNS_A_SECOND * this.speed, race.turns);
    this.draw(momentOf(race, this.time));
    if (!this.playing) return;
    if (this.time < race.turns) {
      this.drawnAt = now;
      if (!this.compact || document.fullscreenElement) return this.wake();
      clearTimeout(this.nap);
      this.nap = setTimeout(() => this.wake(), now + COMPACT_FRAME_MS - performance.now());
    } else {
      this.play(false);
      this.ending = setTimeout(this.onEnd, 1500);
    }
  }

  draw(moment) {
    const { race, time } = this;
    if (this.view !== "2d") paintStadium(this.canvas, race, moment, this);
    else if (this.plotted) moveOverhead(this.Plotly, this.overhead, race, moment);
    this.cursor.style.transform = `translateX(${TIMELINE_MARGIN.l + (this.timelineWidth * time) / (race.turns || 1)}px)`;
    const turn = Math.floor(time);
    const { passed, vx, vy } = race.pods[this.followed];
    const lap = Math.min(Math.floor(passed[turn] / race.track.length) + 1, 3);
    const gauge = `Turn ${turn} of ${race.turns} · lap ${lap} · speed ${Math.round(Math.hypot(vx[turn], vy[turn]))}`;
    if (gauge === this.gauge.textContent && this.playing && time) return; // text makes the page lay itself out again
    this.gauge.textContent = gauge;
    this.scrubber.value = time;
    this.banner.hidden = time < race.turns;
  }

  close() {
    cancelAnimationFrame(this.request);
    clearTimeout(this.ending);
    this.race = null;
    this.sight.disconnect();
    this.stopWatching();
    for (const plot of [this.overhead, this.timeline]) this.Plotly?.purge(plot);
  }
}

async function renderPlayer({ model, el }) {
  const [feed, library] = await Promise.all([feedOf(model), feedOf(model, "library")]);
  const onView = (view) => {
    model.set("view", view);
    if (feed.comm_live) model.save_changes();
  };
  const player = new Player(el, { view: model.get("view"), library, compact: model.get("compact"), onEnd: () => tell(model, feed), onView });
  const load = () => player.load(JSON.parse(feed.get("text")));
  feed.on("change:text", load);
  load();
  return () => {
    feed.off("change:text", load);
    player.close();
  };
}
