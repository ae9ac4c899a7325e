class Solution {
private:
    int opened = 0, closed = 0;
    string s;
    vector<string> list;

    void step(int n) {
        if ((int)s.size() == 2*n) {
            list.push_back(s);
            return;
        }
        if (opened < n) {
            s += '(';
            opened++;
            step(n);
            s.pop_back();
        }
        if (closed < opened) {
            s += ')';
            closed++;
            step(n);
            s.pop_back();
            closed--;
        }
    }
public:
    vector<string> generateParenthesis(int n) {
        step(n);
        return list;
    }
};
