@import dev.hanbeon.web.Words
@param Words words
<a class="language" href="${words.switchLink()}" lang="${words.language().other().tag()}">${words.language().other().ownName()}</a>
