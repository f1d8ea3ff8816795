@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.scenes.Director
@param Frame frame
!{var words = frame.words();}
@template.shop.layout(frame = frame, title = words.get("nav.scenes"), section = "scenes", body = @`
  <div>
    <h1>${words.get("scenes.title")}</h1>
    <p class="muted">${words.get("scenes.lead")}</p>
  </div>
  <ul class="card list">
    @for(var title : Director.Title.values())
      <li>
        <h2><a href="/shop/scenes/${title.slug()}">${words.get("scene." + title.slug())}</a></h2>
        <p class="muted">${words.get("scene." + title.slug() + ".lead")}</p>
      </li>
    @endfor
  </ul>
`)
