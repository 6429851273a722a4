@import yall.report.Page
@param Page page
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title()} · yall</title>
@template.style()
</head>
<body>
<main>
<header>
  <p class="brand">yall</p>
  <h1>${page.title()}</h1>
  <p class="quiet">${Page.SUBTITLE}</p>
  @if(!page.note().isEmpty())
  <p class="note" role="note">${page.note()}</p>
  @endif
  @for(var warning : page.warnings())
  <p class="note warning" role="alert">${warning}</p>
  @endfor
</header>
@for(var section : page.results())
@template.section(section = section)
@endfor
<section>
  <h2>The most confident errors</h2>
  <div class="cards">
    @for(var mistakes : page.mistakes())
    @template.mistakes(mistakes = mistakes)
    @endfor
  </div>
  <ul class="notes">
    @if(page.mistakes().isEmpty())
    <li>The models that were trained closest to each test set made none, on average over the seeds.</li>
    @else
    <li>The text is what the model read. Labels are noisy, so some of these errors are the label's.</li>
    @endif
  </ul>
  <details>
    <summary>Each model's confusion matrix</summary>
    <div class="cards">
      @for(var score : page.scores().entrySet())
      @template.confusion(trial = score.getKey(), score = score.getValue())
      @endfor
    </div>
    <ul class="notes"><li>Rows are true labels and columns are predictions. Precision and recall are in percent.</li></ul>
  </details>
</section>
@for(var section : page.data())
@template.section(section = section)
@endfor
@if(!page.experiment().isEmpty())
<section id="reproduce">
  <h2>Reproduce it</h2>
  <pre class="panel">yall run ${Page.EXPERIMENT_FILE} --data DIR</pre>
  <ul class="notes">
    <li>The experiment is below, and in a file beside this page. DIR is the folder of its input files; those listed under downloads are fetched if it lacks them.</li>
  </ul>
  <details>
    <summary>${Page.EXPERIMENT_FILE}</summary>
    <pre class="panel">${page.experiment()}</pre>
  </details>
</section>
@endif
</main>
</body>
</html>
