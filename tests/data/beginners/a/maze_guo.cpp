#include<bits/stdc++.h>
using namespace std;
const int maxn=10;
char mp[maxn][maxn];
bool vis[maxn][maxn];
int dx[4]={1,-1,0,-1};
int dy[4]={0,0,1,-1};
int n,m,t,bx,by,fx,fy;
bool ok=false;
void dfs(int x,int y,int cnt){
	if(ok) return;
	if(x==fx&&y==fy&&cnt==t){
		ok=true;
		return;
	}
	int tmp=t-cnt-abs(x-fx)-abs(y-fy);
	if(tmp<0||tmp&1) return;//odd even cut
	if(mp[x][y]=='D') return;
	for(int i=0;i<4;i++){
		int nx=x+dx[i],ny=y+dy[i];
		if(nx>=1&&nx<=n&&ny>=1&&ny<=m&&!vis[nx][ny]&&mp[nx][ny]!='X'){
			vis[nx][ny]=1;
			dfs(nx,ny,cnt+1);
			vis[nx][ny]=0;
		}
	}
}
int main(){
	while(cin>>n>>m>>t){
		if(n==0&&m==0&&t==0) break;
		memset(vis,0,sizeof(vis));
		int w=0;
		for(int i=1;i<=n;i++){
			for(int j=1;j<=m;j++){
				cin>>mp[i][j];
				if(mp[i][j]=='S') bx=i,by=j;
				else if(mp[i][j]=='D') fx=i,fy=j;
				else if(mp[i][j]=='X') w++;
			}
		}
		//cout<<bx<<" "<<by<<endl;
		if(n*m-w>t) dfs(bx,by,0);
		if(ok) cout<<"YES\n";
		else cout<<"NO\n";
	}
	return 0;
}
