@import yall.report.Figures
@import yall.report.Sweep
@param java.util.List<yall.report.Candidate> candidates
<section>
  <h2>${Sweep.TITLE}</h2>
  <div class="panel">
    <table class="sweep">
      <thead>
        <tr>
          <th scope="col">trained on</th>
          <th scope="col">recipe</th>
          <th scope="col">accuracy</th>
          <th scope="col">loss</th>
        </tr>
      </thead>
      <tbody>
        @for(var each : candidates)
        <tr>
          <td>${each.train()}</td>
          <td>
            <span class="quiet">${each.recipe()}.</span> ${each.options()}
            @if(each.winner())
            <span class="above">winner</span>
            @endif
          </td>
          <td>
            <b>${Figures.percent(each.devAccuracy())}</b>
            @if(each.devSpread() != null)
            <span class="quiet">± ${Figures.percent(each.devSpread())}</span>
            @endif
          </td>
          <td>${Figures.loss(each.devLoss())}</td>
        </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <ul class="quiet"><li>${Sweep.RULE}</li></ul>
</section>
