class Solution {
public:
    bool pal(string t) {
        string r = t;
        reverse(r.begin(), r.end());
        return r == t;
    }
    void cut(const string& s, int l, vector<string>& parts, vector<vector<string>>& ret) {
        if (l >= (int)s.size()) {
            ret.push_back(parts);
            return;
        }
        for (int r = l + 1; r <= (int)s.size(); r++) {
            string piece = s.substr(l, r);
            if (!pal(piece)) continue;
            parts.push_back(piece);
            cut(s, r, parts, ret);
            parts.pop_back();
        }
    }
    vector<vector<string>> partition(string s) {
        vector<vector<string>> ret;
        vector<string> parts;
        cut(s, 0, parts, ret);
        return ret;
    }
};
