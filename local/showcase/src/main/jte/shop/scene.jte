@import dev.hanbeon.showcase.shop.Frame
@import dev.hanbeon.showcase.shop.scenes.Director
@param Frame frame
@param Director.Title title
@param Director.Progress progress
!{var words = frame.words();}
!{var key = "scene." + title.slug();}
!{var next = progress.played().size();}
@template.shop.layout(frame = frame, title = words.get(key), section = "scenes", body = @`
  <div>
    <h1>${words.get(key)}</h1>
    <p class="muted">${words.get(key + ".lead")}</p>
  </div>
  <div id="steps" class="stack" data-live>
    <ol class="card list steps">
      @for(int i = 0; i < progress.steps().size(); i++)
        !{var step = key + "." + progress.steps().get(i);}
        <li class="${i < next ? "played" : i == next ? "current" : "muted"}">
          @if(i == next && progress.surprise() == null)
            <form action="/shop/scenes/${title.slug()}/play" method="post" data-async>
              <button id="next" class="primary" name="step" value="${i}" aria-describedby="${i > 0 ? "told-" + (i - 1) : null}">${words.get(step)}</button>
            </form>
          @else
            <h2>${words.get(step)}</h2>
          @endif
          @if(i < next)
            <p id="told-${i}">${words.get(step + ".told")}</p>
            <p class="facts">
              @for(var fact : progress.newsOf(i))<span class="badge info">${fact.in(words)}</span> @endfor
              @if(progress.newsOf(i).isEmpty())<span class="badge">${words.get("fact.same")}</span>@endif
            </p>
          @elseif(i == next && progress.surprise() != null)
            <p class="notice bad" role="alert">${words.get("scenes.surprise")} <span lang="en">${progress.surprise()}.</span></p>
          @endif
        </li>
      @endfor
    </ol>
    @if(next == progress.steps().size())
      <p id="moral" class="notice good">${words.get(key + ".moral")}</p>
    @endif
    @if(next > 0 || progress.surprise() != null)
      <form action="/shop/scenes/${title.slug()}/stop" method="post" data-async class="row">
        <button id="${next == progress.steps().size() ? "next" : "stop"}">${words.get("scenes.stop")}</button>
        <a class="button" href="/shop/scenes">${words.get("scenes.others")}</a>
      </form>
    @endif
  </div>
`)
