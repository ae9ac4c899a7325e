class Solution {
public:
	string keys[10] = {"abc","def","ghi","jkl","mno","pqrs","tuv","wxyz"};
	vector<string> v;

	void press(string d, int n, string s)
	{
		if(n == d.length())
		{
			v.push_back(s);
			return;
		}
		int key = d[n] - '0';
		string letters = keys[key];
		for(int j = 0; j < 3; j++)
			press(d, n+1, s + letters[j]);
	}

	vector<string> letterCombinations(string digits)
	{
		v.clear();
		press(digits, 0, "");
		//for(int i=0;i<v.size();i++) cout<<v[i]<<endl;
		return v;
	}
};
