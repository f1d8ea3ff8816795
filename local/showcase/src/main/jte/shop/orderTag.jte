@param String orderId
<span class="muted mono" title="${orderId}">…${orderId.substring(Math.max(0, orderId.length() - 6))}</span>
