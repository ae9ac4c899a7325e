#include <cstdio>
#include <cstdlib>
#define rep(i,n) for(int i=0;i<(n);++i)
#define BIT(r,c) (1<<((r)*R+(c)))
typedef long long ll;

int R, C, T, gr, gc;
char s[8][8];

// used = walls + cells already walked on
bool f(int r, int c, int left, ll used) {
  if (r<0 || r>=R || c<0 || c>=C) return false;
  if (used & BIT(r,c)) return false;
  int d = abs(r-gr) + abs(c-gc);
  if (d > left || (left-d) % 2) return false;
  if (d == 0) return left == 0;
  used |= BIT(r,c);
  return f(r,c+1,left-1,used) || f(r,c-1,left-1,used)
      || f(r+1,c,left-1,used) || f(r-1,c,left-1,used);
}

int main() {
  while (scanf("%d %d %d", &R, &C, &T) == 3 && R) {
    ll walls = 0; int r0 = 0, c0 = 0, room = 0;
    rep(i,R) scanf("%s", s[i]);
    rep(i,R) rep(j,C) {
      if (s[i][j]=='X') walls |= BIT(i,j); else room++;
      if (s[i][j]=='S') r0=i, c0=j;
      if (s[i][j]=='D') gr=i, gc=j;
    }
    puts(T < room && f(r0,c0,T,walls) ? "YES" : "NO");
  }
}
