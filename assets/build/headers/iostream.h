/* The streams as they were before C++98, outside any namespace. */
#include <fstream>
#include <iomanip>
#include <iostream>
using std::cerr;
using std::cin;
using std::cout;
using std::endl;
using std::flush;
using std::ifstream;
using std::ios;
using std::istream;
using std::ofstream;
using std::ostream;
using std::setw;
