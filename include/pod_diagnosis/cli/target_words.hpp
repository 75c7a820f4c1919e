#pragma once

#include "pod_diagnosis/catalogue/catalogue.hpp"
#include "pod_diagnosis/diagnosis/reason.hpp"
#include "pod_diagnosis/inspect/targets.hpp"

namespace pod_diagnosis {

/// `POD...`, `TYPE/NAME...` or `TYPE[,TYPE...] NAME...`, as Targets::objects. Throws InputError.
std::vector<Reference> parseTargets(const Strings& words);

/// Null unless the word is the type of a kind that is read.
const KindInfo* kindNamedBy(const std::string& word);

/// In any case. Throws InputError.
Reason parseReason(const std::string& word);
/// A value of `because` or of `cause`, as Inquiry::causes. Throws InputError.
std::string parseCause(const std::string& word, const Catalogue& catalogue);

}  // namespace pod_diagnosis
