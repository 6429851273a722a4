@param yall.report.Section section
<section>
  <h2>${section.title()}</h2>
  @if(!section.pictures().isEmpty())
  <div class="cards">
    @for(var picture : section.pictures())
    <%-- The charts have escaped their own text. --%>
    <figure class="${picture.wide() ? "panel wide" : "panel"}" id="${"svg-" + picture.name()}">$unsafe{picture.svg()}</figure>
    @endfor
  </div>
  @endif
  @for(var table : section.tables())
  @if(!table.title().equals(section.title()))
  <h3>${table.title()}</h3>
  @endif
  @template.table(table = table)
  @endfor
  @template.notes(notes = section.notes())
  @for(var table : section.folded())
  <details>
    <summary>${table.title()}</summary>
    @template.table(table = table)
  </details>
  @endfor
</section>
