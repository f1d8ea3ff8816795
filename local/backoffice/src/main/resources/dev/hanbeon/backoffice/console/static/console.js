// Comforts only: every page and action of the console also works without this script.

const KOREA_OFFSET_MS = 9 * 60 * 60 * 1000;
/** The API refuses evidence from the future, and clocks differ. */
const CLOCK_SLACK_MS = 2000;
const LOOK_AGAIN_AFTER_SECONDS = [1, 1, 2, 3, 5, 8, 15, 30, 60];

/**
 * @param {string} url
 * @param {string} selector
 * @returns {Promise<HTMLElement | null>} null if the page could not be had
 */
async function fetchPart(url, selector) {
  try {
    const reply = await fetch(url);
    return reply.ok ? new DOMParser().parseFromString(await reply.text(), "text/html").querySelector(selector) : null;
  } catch {
    return null;
  }
}

/** Follows work in flight for two minutes, without taking the focus or a selection away. */
async function followChanges() {
  const main = document.querySelector("main");
  for (const seconds of LOOK_AGAIN_AFTER_SECONDS) {
    if (!main?.dataset.live) {
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    const fresh = await fetchPart(location.href, "main");
    if (fresh && fresh.innerHTML !== main.innerHTML && !getSelection()?.toString()) {
      const focused = main.querySelector("a:focus")?.getAttribute("href");
      main.replaceChildren(...fresh.childNodes);
      main.dataset.live = fresh.dataset.live ?? "";
      [...main.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
    }
  }
}

/** @param {boolean} busy */
function showBusy(busy) {
  document.documentElement.classList.toggle("loading", busy);
}

/** @param {HTMLFormElement} form */
function sendOnce(form) {
  const button = form.querySelector("#send");
  /** @param {boolean} sending */
  const mark = (sending) => {
    button?.setAttribute("aria-disabled", String(sending));
    button?.querySelector(".spinner")?.toggleAttribute("hidden", !sending);
  };
  form.addEventListener("submit", (event) => {
    if (button?.getAttribute("aria-disabled") === "true") {
      event.preventDefault();
    }
    mark(true);
  });
  addEventListener("pageshow", () => mark(false));
}

/**
 * Repeats a typed amount on the button. A price from the server goes once an answer changes.
 *
 * @param {HTMLFormElement} form
 */
function echoAmount(form) {
  const amount = form.querySelector("#refundAmount, #paidAmount, #points");
  const echo = form.querySelector("output");
  if (!(amount instanceof HTMLInputElement) || !echo) {
    return;
  }
  const update = () => {
    const digits = /^₩?(\d+|\d{1,3}(?:,\d{3})+)원?$/.exec(amount.value.trim())?.[1].replaceAll(",", "");
    const pattern = amount.id === "points" ? "0" : (echo.dataset.pattern ?? "");
    echo.value = digits ? pattern.replace("0", Number(digits).toLocaleString("en")) : "";
  };
  form.addEventListener("input", ({ target }) => {
    if (target === amount || (target instanceof HTMLInputElement && target.type === "number")) {
      form.querySelector(".amount")?.remove();
      update();
    }
  });
  if (amount.value) {
    update();
  }
}

/**
 * By the server's clock, which the local stack can move.
 *
 * @param {HTMLFormElement} form
 */
function offerNow(form) {
  const skew = Number(form.dataset.now) - Date.now();
  for (const button of form.querySelectorAll("button")) {
    const field = form.elements.namedItem(button.dataset.nowInto ?? "");
    if (field instanceof HTMLInputElement) {
      button.addEventListener("click", () => {
        field.value = new Date(Date.now() + skew - CLOCK_SLACK_MS + KOREA_OFFSET_MS).toISOString().slice(0, 19);
      });
    }
  }
}

addEventListener("beforeunload", () => showBusy(true));
addEventListener("pageshow", () => showBusy(false));
addEventListener("keydown", (event) => {
  /** @type {HTMLInputElement | null} */
  const search = document.querySelector("[type=search]");
  if (event.key === "/" && search && !(event.target instanceof HTMLInputElement)) {
    event.preventDefault();
    search.focus();
    search.select();
  }
});

for (const form of document.forms) {
  if (form.method === "post") {
    sendOnce(form);
    echoAmount(form);
    offerNow(form);
  }
}
// On a phone these strips scroll sideways.
for (const current of document.querySelectorAll(".sections [aria-current], .tabs [aria-current]")) {
  current.parentElement?.scrollTo({ left: current.getBoundingClientRect().left - innerWidth / 3 });
}
followChanges();
