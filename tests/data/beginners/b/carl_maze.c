#include <stdio.h>
#include <stdlib.h>

char map[10][10];
int n,m,t,ex,ey;
int flag=0;

void dfs(int x,int y,int step)
{
    char save;
    if(flag) return;
    if(x<0||y<0||x>=n||y>=m||map[x][y]=='X') return;
    if(x==ex&&y==ey)
    {
        if(step==t) flag=1;
        return;
    }
    if(abs(x-ex)+abs(y-ey)>t-step) return;
    save=map[x][y];
    map[x][y]='X';
    dfs(x+1,y,step+1);
    dfs(x-1,y,step+1);
    dfs(x,y+1,step+1);
    dfs(x,y-1,step+1);
    map[x][y]=save;
}

int main()
{
    int i,j,sx,sy;
    while(scanf("%d%d%d",&n,&m,&t)==3&&n!=0)
    {
        for(i=0;i<n;i++)
        {
            scanf("%s",map[i]);
            for(j=0;j<m;j++)
            {
                if(map[i][j]=='S'){sx=i;sy=j;}
                if(map[i][j]=='D'){ex=i;ey=j;}
            }
        }
        if((sx+sy+ex+ey+t)%2==0)
            dfs(sx,sy,0);
        if(flag) printf("YES\n");
        else printf("NO\n");
    }
    return 0;
}
