@import dev.hanbeon.web.Words
@import gg.jte.Content
@param Words words
@param String title
@param Content head = null
@param Content body
<!DOCTYPE html>
<html lang="${words.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="/static/icon.svg">
  <link rel="stylesheet" href="/static/base.css">
  ${head}
</head>
<body>
${body}
</body>
</html>
