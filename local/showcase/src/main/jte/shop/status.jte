@param String status
!{var tone = switch (status) {
  case "SUCCEEDED", "PAID", "APPROVED", "CONFIRMED", "RESOLVED" -> "good";
  case "UNRESOLVED", "OPEN" -> "warn";
  case "FAILED", "REFUND_FAILED", "REJECTED" -> "bad";
  case "REQUESTED", "CLAIMED", "APPROVING" -> "info";
  default -> "";
};}
<span class="badge ${tone}">${status.isEmpty() ? "–" : status}</span>
