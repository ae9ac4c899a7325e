#include <string>
#include <vector>
using namespace std;

string lettersOf(char d)
{
	string s;
	switch (d)
	{
	case '2': s = "abc"; break;
	case '3': s = "def"; break;
	case '4': s = "ghi"; break;
	case '5': s = "jkl";
	case '6': s = "mno"; break;
	case '7': s = "pqrs"; break;
	case '8': s = "tuv"; break;
	case '9': s = "wxy"; break;
	}
	return s;
}

void rec(string digits, int p, string word, vector<string> v)
{
	if (p == digits.length())
	{
		v.push_back(word);
		return;
	}
	string l = lettersOf(digits[p]);
	for (int i = 0; i < l.length(); i++)
		rec(digits, p + 1, word + l[i], v);
}

class Solution {
public:
	vector<string> letterCombinations(string digits) {
		vector<string> v;
		rec(digits, 0, "", v);
		return v;
	}
};
