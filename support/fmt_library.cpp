// The one copy of fmt's own code. As headers alone, it would take a sixth of the time of a build.

#ifndef FMT_HEADER_ONLY
#include <fmt/format-inl.h>

namespace fmt::detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
template void vformat_to<char>(buffer<char>&, string_view, format_args, locale_ref);

} // namespace fmt::detail
#endif
