@param yall.report.Table table
<section>
  <h2>${table.title()}</h2>
  <div class="panel">
    <table class="comparison">
      <thead>
        <tr>
          <th scope="col">${table.corner()}</th>
          @for(var column : table.columns())
          <th scope="col">${column}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(var row : table.rows())
        <tr>
          <th scope="row">${row.name()}</th>
          @for(var entry : row.entries())
          <td>
            <div>
              <b>${entry.value()}</b>
              @if(!entry.spread().isEmpty())
              <span class="quiet">± ${entry.spread()}</span>
              @endif
            </div>
            @if(!entry.paper().isEmpty())
            <small>
              paper ${entry.paper()}
              @if(!entry.difference().isEmpty())
              <span class="${entry.difference().startsWith("-") ? "below" : "above"}">${entry.difference()}</span>
              @endif
            </small>
            @endif
          </td>
          @endfor
        </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(!table.notes().isEmpty())
  <ul class="quiet">
    @for(var note : table.notes())
    <li>${note}</li>
    @endfor
  </ul>
  @endif
</section>
