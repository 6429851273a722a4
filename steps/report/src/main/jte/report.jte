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
</header>
@for(var table : page.tables())
@template.comparison(table = table)
@endfor
@if(!page.candidates().isEmpty())
@template.sweep(candidates = page.candidates())
@endif
<section>
  <h2>Each model on each test set</h2>
  <p class="quiet">Rows are true labels and columns are predictions. Precision and recall are in percent.</p>
  <div class="cards">
    @for(var score : page.scores().entrySet())
    @template.confusion(trial = score.getKey(), score = score.getValue())
    @endfor
  </div>
</section>
</main>
</body>
</html>
