#include <gtest/gtest.h>

#include "pod_diagnosis/kube/config.hpp"

namespace pod_diagnosis {
namespace {

TEST(Url, NamesItsHostWithoutTheUsualPort) {
  for (const auto& [url, host] : {std::pair{"https://api.example.com", "api.example.com"},
                                  {"https://api.example.com:80", "api.example.com:80"},
                                  {"http://[::1]:80/k8s", "[::1]"},
                                  {"https://[::1]:6443", "[::1]:6443"}})
    EXPECT_EQ(Url::parse(url, "").value_or(Url{}).hostHeader(), host);
}

}  // namespace
}  // namespace pod_diagnosis
