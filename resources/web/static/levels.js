// Makes the levels page live. It holds no rules: it sends the form to the server, and shows what comes back.

const form = document.getElementById("bench");
const [list, editor, reading] = ["list", "editor", "reading"].map((id) => document.getElementById(id));
const typingPauseMs = 150;
const retryMs = 3000;
const longestActionMs = 15000;
const unsentKey = "recreo-unsent";

/** Set while a button's request is on its way. */
let isLeaving = false;

const fields = () => new URLSearchParams(new FormData(form));

/** A request that is made once typing pauses, one at a time, and again if it could not reach the server. */
class Refresher {
  #job;
  #timer;
  #isWanted = false;
  /** The request under way, if any. */
  pending;

  /** `job` is given a function that says whether the form has changed again since it began. */
  constructor(job) {
    this.#job = job;
  }

  request(delayMs = typingPauseMs) {
    this.#isWanted = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.pending ??= this.#run()), delayMs);
  }

  async #run() {
    this.#isWanted = false;
    const isStale = () => this.#isWanted || isLeaving;
    const isAnswered = await (isLeaving ? Promise.resolve() : this.#job(isStale)).then(() => true, () => false);
    document.getElementById("offline").hidden = isAnswered || isLeaving;
    this.pending = undefined;
    if (this.#isWanted || !isAnswered) this.request(isAnswered ? 0 : retryMs);
  }
}

async function send(address, body) {
  const response = await fetch(address, { method: body ? "POST" : "GET", body });
  if (response.redirected) location.assign(response.url); // Signed out meanwhile.
  return response;
}

/** Puts the list's and the meter's choices, as they are now, in the address that a reload will open. */
function updateAddress() {
  const address = new URL(form.dataset.address, location);
  const current = fields();
  for (const name of ["filter", "mine", "page", "bot", "target"]) {
    if (current.get(name)) address.searchParams.set(name, current.get(name));
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

const draft = new Refresher(async (isStale) => {
  const state = await (await send("/draft", fields())).json();
  form.elements.draft.value = state.draft;
  form.dataset.address = state.address;
  updateAddress();
  if (isStale()) return;
  sessionStorage.removeItem(unsentKey);
  document.getElementById("unsaved").hidden = !state.isUnsaved;
  for (const label of editor.querySelectorAll("[data-fault-of]")) {
    const fault = state.faults[label.dataset.faultOf] ?? "";
    if (label.textContent !== fault) label.textContent = fault;
    document.getElementById(label.dataset.faultOf).ariaInvalid = fault ? "true" : null;
  }
});

const matches = new Refresher(async (isStale) => {
  const query = new URLSearchParams([...fields()].filter(([name]) => ["filter", "mine", "level"].includes(name)));
  const response = await send(`/list?${query}`);
  const html = await response.text();
  if (!response.ok) throw new Error(response.statusText);
  if (isStale() || response.redirected) return;
  list.innerHTML = html;
  updateAddress();
});

/** Repeats the verdict above the form, for screens that have no room for the meter beside it. */
function showGlance() {
  document.getElementById("glance").textContent = reading.querySelector(".verdict")?.textContent ?? "";
}

const meter = new Refresher(async (isStale) => {
  const response = await send("/meter", fields());
  const html = await response.text();
  if (isStale() || response.redirected) return;
  reading.ariaBusy = "false";
  if (response.ok) {
    reading.innerHTML = html;
  } else {
    const refusal = new DOMParser().parseFromString(html, "text/html").getElementById("refusal");
    refusal.className = "fault";
    reading.replaceChildren(refusal);
    meter.request(retryMs);
  }
  showGlance();
});

function measure(delayMs) {
  reading.ariaBusy = "true";
  meter.request(delayMs);
}

/** It floats over the page, so it makes way once the author goes on, unless it offers an undo. */
function dismissNotice() {
  if (!document.getElementById("undo")) document.getElementById("notice")?.close();
}

function markPreset() {
  const count = editor.querySelectorAll("#colors :checked").length;
  for (const preset of editor.querySelectorAll(".presets button")) preset.ariaPressed = Number(preset.value) === count;
}

/** A reload may come before the server has the last keystrokes, so the tab keeps them until it does. */
function rememberUnsent() {
  sessionStorage.setItem(unsentKey, fields());
}

function restoreUnsent() {
  const unsent = new URLSearchParams(sessionStorage.getItem(unsentKey) ?? "");
  if (unsent.get("draft") !== form.elements.draft.value) return;
  for (const input of editor.querySelectorAll("input")) {
    if (input.type === "text") input.value = unsent.get(input.name) ?? input.value;
    else input.checked = unsent.get(input.name) === input.value;
  }
  markPreset();
  draft.request(0);
}

function setLeaving(button, isOn) {
  isLeaving = isOn;
  editor.inert = isOn; // The next page would not have what was typed meanwhile.
  button.classList.toggle("working", isOn);
}

form.addEventListener("input", ({ target }) => {
  if (target.closest("#levels")) {
    matches.request();
  } else if (target.closest("#meter")) {
    updateAddress();
    if (target.id === "bot") measure(0);
  } else {
    dismissNotice();
    rememberUnsent();
    markPreset();
    draft.request();
    if (!target.closest("#objective, #name, #scoreOnly")) measure();
  }
});

for (const type of ["wheel", "touchmove"]) addEventListener(type, dismissNotice, { passive: true });

form.addEventListener("keydown", (event) => {
  const part = event.target.closest("[data-enter]");
  if (event.key === "Escape" && part?.id === "objective") {
    document.getElementById("cancel-objective").click();
  } else if (event.key === "Enter" && !event.isComposing && part && event.target.matches("input")) {
    event.preventDefault();
    document.getElementById(part.dataset.enter).click();
  }
});

document.getElementById("discard").addEventListener("click", (event) => {
  if (!confirm(event.currentTarget.dataset.question)) event.preventDefault();
});

form.addEventListener("submit", (event) => {
  if (isLeaving) return event.preventDefault(); // A double click.
  if (draft.pending) {
    // If it arrived after a save, it would bring the draft back.
    event.preventDefault();
    event.submitter.classList.add("working");
    return draft.pending.then(() => form.requestSubmit(event.submitter));
  }
  if (document.getElementById("offline").hidden) sessionStorage.removeItem(unsentKey);
  setLeaving(event.submitter, true);
  setTimeout(() => setLeaving(event.submitter, false), longestActionMs); // In case the browser was told to stop.
});

// The server has the draft as it is now, so neither a cached page nor the browser's memory of the fields is wanted.
form.autocomplete = "off";
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.documentElement.classList.add("scripted");
restoreUnsent();
showGlance();
if (!document.getElementById("win-rate")) measure(0);
// The browser must first move the focus to the address's anchor.
addEventListener("load", () => setTimeout(updateAddress));
