#include<stdio.h>
#define ABS(a) (a)<0?-(a):(a)
#define FOR(i,a,b) for(int i=a;i<=b;i++)
char s[9][9];
int N,M,T,di,dj;
int dx[]={-1,1,0,0},dy[]={0,0,-1,1};
int go(int i,int j,int k){
 int d=ABS(i-di)+ABS(j-dj);
 if(d>k||(k-d)%2)return 0;
 if(i==di&&j==dj)return k==0;
 s[i][j]='X';
 FOR(q,0,3)
  if(s[i+dx[q]][j+dy[q]]!='X'&&go(i+dx[q],j+dy[q],k-1))return 1;
 s[i][j]='.';
 return 0;
}
int main(){
 while(scanf("%d%d%d",&N,&M,&T),N+M+T){
  int si,sj,room=0;
  FOR(i,0,8)FOR(j,0,8)s[i][j]='X'; //fence all round
  FOR(i,1,N)FOR(j,1,M){
   scanf(" %c",&s[i][j]);
   if(s[i][j]=='S')si=i,sj=j;
   if(s[i][j]=='D')di=i,dj=j;
   if(s[i][j]!='X')room++;
  }
  puts(T<room&&go(si,sj,T)?"YES":"NO");
 }
 return 0;
}
