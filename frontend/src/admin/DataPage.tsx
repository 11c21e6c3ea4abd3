export default function DataPage({ campaign }: { campaign: string }) {
  return (
    <div className="page">
      <h1>{campaign}</h1>
    </div>
  );
}
