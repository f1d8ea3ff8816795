@import dev.hanbeon.web.Words
@param Words words
@param String code
${words.has("failure." + code) ? words.get("failure." + code) : words.get("failure.OTHER", code)}
