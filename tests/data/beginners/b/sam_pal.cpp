class Solution {
public:
    bool isPal(string t){
        string r=t;
        reverse(r.begin(),r.end());
        return r==t;
    }
    void cut(string &s,int l,vector<string> &parts,vector<vector<string>> &ret){
        if(l>=s.size()){ret.push_back(parts);return;}
        for(int r=l;r<s.size();r++){
            string piece=s.substr(l,r+1);
            if(isPal(piece)){
                parts.push_back(piece);
                cut(s,r+1,parts,ret);
                parts.pop_back();
            }
        }
    }
    vector<vector<string>> partition(string s) {
        vector<vector<string>> ret; vector<string> parts;
        cut(s,0,parts,ret);
        return ret;
    }
};
