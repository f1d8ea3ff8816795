@param String kind
@param String detail
@param Enum<?> status
@param long generation
<tr>
  <td>${kind} <span class="muted">${detail}</span></td>
  <td>@template.shop.status(status = status)</td>
  <td class="number generation">${generation}</td>
</tr>
