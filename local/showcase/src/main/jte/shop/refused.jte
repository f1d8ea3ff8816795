@import dev.hanbeon.web.Templates
@import dev.hanbeon.web.Words
@param Words words
@param String reason
${Templates.document(words, words.get("refused.title"), @`
  <link rel="stylesheet" href="/shop/static/shop.css">
`, @`
  @template.shop.header(words = words)
  <main class="card stack alone">
    <h1>${words.get("refused.title")}</h1>
    <p>${reason}</p>
    <p><a href="/shop">${words.get("shop.back")}</a></p>
  </main>
`)}
