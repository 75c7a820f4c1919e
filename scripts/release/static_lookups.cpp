// A static glibc would load the modules that the machine's nsswitch.conf names, which were built for another glibc.
#include <nss.h>

namespace {

[[gnu::constructor]] void useOnlyBuiltInLookups() { __nss_configure_lookup("hosts", "files dns"); }

}  // namespace
