// Keeps each [data-live] part of a page as the server would now render it, and posts [data-async] forms in place.

const POLL_MS = 1000;

/** Each part as the server last sent it. A part that has not changed is left alone, with whatever was typed in it. */
const rendered = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.outerHTML]));
let asked = 0;
let shown = 0;

async function refresh() {
  const turn = ++asked;
  const response = await fetch(location.href).catch(() => null);
  // What this page showed is gone, as after a restart. Loading it again says so.
  if (response?.status === 404) return location.reload();
  const html = response?.ok ? await response.text().catch(() => null) : null;
  if (turn < shown) return;
  shown = turn;
  document.getElementById("offline")?.toggleAttribute("hidden", html !== null);
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  for (const part of page.querySelectorAll("[data-live]")) {
    if (rendered.get(part.id) !== part.outerHTML) replace(part);
  }
}

/** @param {Element} part */
function replace(part) {
  const old = document.getElementById(part.id);
  const focused = old?.contains(document.activeElement) ? document.activeElement : null;
  rendered.set(part.id, part.outerHTML);
  old?.replaceWith(part);
  if (focused) {
    const heir = document.getElementById(focused.id) ?? part.querySelector("button");
    heir?.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} button
 */
async function post(form, button) {
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  button.setAttribute("aria-busy", "true");
  const refusal = await fetch(form.action, { method: "POST", body: new URLSearchParams(fields) })
    .then((response) => response.text())
    // The refresh below says that the stack is not answering.
    .catch(() => "");
  const alert = /** @type {HTMLElement} */ (document.getElementById("refusal"));
  alert.textContent = refusal;
  alert.hidden = !refusal;
  await refresh();
  button.removeAttribute("aria-busy");
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (target instanceof HTMLFormElement && target.hasAttribute("data-async")) {
    event.preventDefault();
    if (submitter && !submitter.hasAttribute("aria-busy")) post(target, submitter);
  }
});

async function poll() {
  if (!document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}
setTimeout(poll, POLL_MS);
