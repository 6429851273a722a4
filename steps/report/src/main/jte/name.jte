@param String name
<%-- A narrow column may break a training set's name after each +. --%>
@for(var part : name.split("(?<=\\+)"))${part}<wbr>@endfor
