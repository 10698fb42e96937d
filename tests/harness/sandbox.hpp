#pragma once

#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

namespace testing {

/// A precondition: many containers allow no namespaces. It asks bubblewrap, so that a fault of ours skips nothing.
inline boost::test_tools::assertion_result sandbox_can_be_had(boost::unit_test::test_unit_id /*unit*/) {
    const Finished trial = run({"sh", "-c", "bwrap --unshare-all --ro-bind / / --proc /proc true"});
    boost::test_tools::assertion_result result(trial.code == 0);
    result.message() << trial.err;
    return result;
}

} // namespace testing
