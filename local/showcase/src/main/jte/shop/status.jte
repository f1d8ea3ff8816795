@param Enum<?> status
!{var name = status == null ? "–" : status.name();}
!{var tone = switch (name) {
  case "SUCCEEDED", "PAID", "APPROVED", "CONFIRMED", "RESOLVED", "SPENT" -> "good";
  case "UNRESOLVED", "OPEN", "NEEDS_ACCOUNT" -> "warn";
  case "FAILED", "REFUND_FAILED", "REJECTED", "REFUSED" -> "bad";
  case "REQUESTED", "CLAIMED", "APPROVING", "WAITING_FOR_DEPOSIT", "IN_TRANSIT" -> "info";
  default -> "";
};}
<span class="badge ${tone}">${name}</span>
