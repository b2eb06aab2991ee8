"use strict";
// Every picture and number was computed by the app. This only chooses which to show.
const byId = (id) => document.getElementById(id);
const talk = JSON.parse(byId("talk").textContent);
const places = talk.scenes.flatMap((scene) => scene.steps.map((step, at) => ({ scene, step, at })));
let current = 0;

function element(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function showFrame(frame) {
  const picture = byId("picture");
  // The app wrote this markup, and escaped all text in it.
  picture.innerHTML = frame.parts.map((part) => talk.markup[part]).join("");
  picture.querySelector("svg")?.setAttribute("role", "img");
  picture.querySelector("svg")?.setAttribute("aria-labelledby", "description");
  byId("description").textContent = frame.description ?? "";
  byId("words").hidden = !frame.description;
  byId("remark").textContent = frame.remark ?? "";
  (frame.dials ?? []).forEach(([value, note], at) => {
    const dial = byId("dials").children[at];
    dial.querySelector(".value").textContent = value;
    dial.querySelector(".note").textContent = note;
  });
}

function showDials(step) {
  byId("dials").replaceChildren();
  const setters = [];
  step.dials.forEach((title, at) => {
    const dial = element(byId("dials"), "div", "dial");
    const head = element(dial, "div", "line");
    element(head, "span", "name", title);
    element(head, "span", "value");
    for (const slider of step.sliders.filter((each) => each.dial === at)) {
      const label = Object.assign(element(dial, "div", "line"), { hidden: !slider.label });
      element(label, "span", "", slider.label);
      const value = element(label, "span", "value");
      const last = slider.values.length - 1;
      const input = Object.assign(element(dial, "input"), { type: "range", max: last, hidden: !last });
      input.setAttribute("aria-label", slider.name);
      const set = (stop = slider.own) => {
        input.value = stop;
        value.textContent = slider.values[stop];
        input.setAttribute("aria-valuetext", slider.values[stop]);
      };
      set();
      setters.push(set);
      // One at a time: the others go back to the scene's own settings.
      input.addEventListener("input", () => {
        const stop = input.valueAsNumber;
        setters.forEach((each) => each());
        set(stop);
        showFrame(slider.frames[stop]);
        byId("caption").classList.toggle("untrue", stop !== slider.own);
      });
    }
    element(dial, "div", "note");
  });
}

function show(place) {
  current = Math.min(Math.max(place, 0), places.length - 1);
  const { scene, step, at } = places[current];
  for (const part of ["title", "caption", "notes", "source"]) byId(part).textContent = scene[part];
  byId("caption").classList.remove("untrue");
  showDials(step);
  showFrame(step.frame);
  byId("reveal").hidden = !(scene.is_game && at + 1 < scene.steps.length);
  byId("back").disabled = current === 0;
  byId("forward").disabled = current === places.length - 1;
  byId("scenes").value = scene.number;
}

const showNumber = (number) => show(places.findIndex((each) => each.scene.number === number));
const count = talk.scenes.at(-1).number;
for (let number = 1; number <= count; number++) {
  const scene = talk.scenes.find((each) => each.number === number);
  element(byId("scenes"), "option", "", `${number} / ${count} · ${scene.title}`).value = number;
}
byId("scenes").addEventListener("change", (event) => showNumber(Number(event.target.value)));
byId("back").addEventListener("click", () => show(current - 1));
for (const id of ["forward", "reveal"]) byId(id).addEventListener("click", () => show(current + 1));
addEventListener("hashchange", () => showNumber(Number(location.hash.slice(1))));
addEventListener("keydown", (event) => {
  const direction = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  const isTaken = event.key.startsWith("Arrow") && event.target.matches("input, select");
  if (direction && !isTaken && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    show(current + direction);
  }
});
showNumber(Number(location.hash.slice(1)));
