@import dev.hanbeon.web.Templates
@import dev.hanbeon.backoffice.console.view.Visit
@param Visit visit
${Templates.document(visit.words(), visit.say("locked.title"), @`
  <link rel="stylesheet" href="/console/static/console.css">
`, @`
<main class="card stack locked">
  <h1>${visit.say("locked.title")}</h1>
  <p>${visit.say("locked.text")}</p>
  <pre>./hanbeon console</pre>
</main>
`)}
