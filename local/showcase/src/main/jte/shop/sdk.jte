@import dev.hanbeon.showcase.shop.TossSdk
@param TossSdk sdk
@if(sdk.isReal())<script src="https://js.tosspayments.com/v2/standard" defer></script>@endif
