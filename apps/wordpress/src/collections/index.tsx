// The admin's page. Its address says which screen it shows.
import { wp } from '../wordpress.tsx';
import { AddCollection } from './add.tsx';
import { Desk } from './desk.tsx';
import { CollectionList } from './list.tsx';

const query = new URLSearchParams(location.search);
const screen = query.has('collection') ? (
  <Desk id={Number(query.get('collection'))} tab={query.get('tab')} isNew={query.has('new')} />
) : query.has('add') ? (
  <AddCollection source={query.get('add') === 'file' ? 'file' : 'plan'} />
) : (
  <CollectionList />
);

const container = document.getElementById('hashi-kit-collections')!;
if (wp.element.createRoot) wp.element.createRoot(container).render(screen);
else wp.element.render(screen, container);
