@import yall.report.Figures
@param yall.report.Mistakes mistakes
<article class="panel mistakes">
  <h3>${mistakes.train().name()} → ${mistakes.test()}</h3>
  @for(var mistake : mistakes.worst())
  <blockquote>
    <p>${mistake.before()}<mark>${mistake.target()}</mark>${mistake.after()}</p>
    <small>
      labelled ${mistake.example().label().label()}@if(!mistake.example().form().equals("you")) (<bdi>${mistake.example().form()}</bdi>)@endif;
      predicted ${mistake.predicted().label()}, ${Figures.percent(mistake.confidence())}%
    </small>
  </blockquote>
  @endfor
</article>
