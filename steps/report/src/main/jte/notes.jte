@param java.util.List<String> notes
@if(!notes.isEmpty())
<ul class="notes">
  @for(var note : notes)
  <li>${note}</li>
  @endfor
</ul>
@endif
