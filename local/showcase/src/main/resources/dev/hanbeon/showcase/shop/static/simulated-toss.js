// Stands in for what `TossPayments(clientKey)` returns. Both ways of paying lead to the shop's simulated window.

/** @type {import("./checkout.js").Toss & import("./checkout.js").TossWithWidgets} */
export const simulatedToss = {
  payment: () => ({
    async requestPayment(/** @type {Record<string, any>} */ request) {
      openWindow({ ...request, amount: request.amount.value });
    },
  }),
  widgets() {
    let amount = 0;
    return {
      async setAmount({ value }) {
        amount = value;
      },
      renderPaymentMethods: ({ selector }) => draw("#simulated-methods", selector),
      renderAgreement: ({ selector }) => draw("#simulated-agreement", selector),
      async requestPayment(request) {
        const chosen = document.querySelector("[name=card]:checked")?.getAttribute("value");
        if (!chosen) throw sdkError("NOT_SELECTED_PAYMENT_METHOD");
        if (!document.querySelector("#agree:checked")) throw sdkError("NEED_AGREEMENT_WITH_REQUIRED_TERMS");
        openWindow({ ...request, amount, chosen });
      },
    };
  },
};

/** @param {Record<string, any>} request */
function openWindow(request) {
  location.assign(`/shop/toss?${new URLSearchParams(request)}`);
}

/**
 * @param {string} template The server writes it, in the visitor's language.
 * @param {string} place
 */
async function draw(template, place) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.querySelector(template));
  document.querySelector(place)?.replaceChildren(content.cloneNode(true));
}

/** @param {string} code */
function sdkError(code) {
  return Object.assign(new Error(code), { code });
}
