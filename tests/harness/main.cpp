#include <boost/test/unit_test.hpp>

boost::unit_test::test_suite* init_unit_test_suite(int, char**) { return nullptr; }
