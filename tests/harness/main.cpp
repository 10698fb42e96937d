// Boost.Test's shared library has no `main`, and its static one has.

#include <boost/test/unit_test.hpp>

#ifdef BOOST_TEST_DYN_LINK
int main(int argc, char** argv) {
    return boost::unit_test::unit_test_main([] { return true; }, argc, argv);
}
#else
boost::unit_test::test_suite* init_unit_test_suite(int, char**) { return nullptr; }
#endif
