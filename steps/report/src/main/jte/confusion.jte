@import yall.corpus.Plurality
@import yall.report.Figures
@param yall.report.Trial trial
@param yall.corpus.Confusion score
<article class="panel">
  <h3>${trial.train()} → ${trial.test()}</h3>
  <small>seed ${trial.seed()} · ${Figures.count(score.examples())} examples · ${Figures.percent(score.accuracy())}% correct (${Figures.interval(score)})</small>
  <table class="confusion">
    <thead>
      <tr>
        <td></td>
        @for(var predicted : Plurality.values())
        <th scope="col">${predicted.label()}</th>
        @endfor
        <th scope="col">recall</th>
      </tr>
    </thead>
    <tbody>
      @for(var truth : Plurality.values())
      <tr>
        <th scope="row">${truth.label()}</th>
        @for(var predicted : Plurality.values())
        <td class="${truth == predicted ? "hit" : "miss"}" style="--share: ${Figures.percent((double) score.count(truth, predicted) / score.examples())}">${Figures.count(score.count(truth, predicted))}</td>
        @endfor
        <td>${Figures.percent(score.recall(truth))}</td>
      </tr>
      @endfor
      <tr>
        <th scope="row">precision</th>
        @for(var predicted : Plurality.values())
        <td>${Figures.percent(score.precision(predicted))}</td>
        @endfor
        <td></td>
      </tr>
    </tbody>
  </table>
</article>
